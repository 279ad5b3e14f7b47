#include "search/memetic/min_cut.hpp"

#include <algorithm>
#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>
#include <cassert>

namespace termcover {
namespace {

struct Arc {
    double capacity = 0;
    double residual = 0;
    std::size_t number = 0;  ///< Arcs 2k and 2k + 1 are each other's reverse.
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc>;
using Edge = Graph::edge_descriptor;

/// The items, then a source and a sink. Chosen items are those on the source's side of a cut.
Graph make_network(std::span<const double> costs, std::span<const Bond> bonds) {
    const std::size_t source = costs.size();
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    std::vector<Arc> arcs;
    ends.reserve(2 * (costs.size() + bonds.size()));
    arcs.reserve(ends.capacity());
    const auto connect = [&](std::size_t from, std::size_t to, double forward, double backward) {
        ends.insert(ends.end(), {{from, to}, {to, from}});
        arcs.insert(arcs.end(), {{forward, 0, arcs.size()}, {backward, 0, arcs.size() + 1}});
    };
    for (std::size_t item = 0; item < costs.size(); ++item) {
        if (costs[item] < 0) {
            connect(source, item, -costs[item], 0);
        } else {
            connect(item, source + 1, costs[item], 0);
        }
    }
    for (const Bond& bond : bonds) {
        assert(bond.cost >= 0 && bond.a < costs.size() && bond.b < costs.size());
        connect(bond.a, bond.b, bond.cost, bond.cost);
    }
    return {boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), arcs.begin(), source + 2};
}

std::vector<bool> source_side(Graph& graph) {
    std::vector<Edge> numbered(num_edges(graph));
    for (const Edge edge : boost::make_iterator_range(edges(graph))) {
        numbered[graph[edge].number] = edge;
    }
    std::vector<Edge> reverse(numbered.size());
    for (std::size_t number = 0; number < numbered.size(); ++number) {
        reverse[get(boost::edge_index, graph, numbered[number])] = numbered[number ^ 1U];
    }
    std::vector<boost::default_color_type> trees(num_vertices(graph));
    boost::boykov_kolmogorov_max_flow(
        graph, get(&Arc::capacity, graph), get(&Arc::residual, graph),
        boost::make_iterator_property_map(reverse.begin(), get(boost::edge_index, graph)), trees.data(),
        get(boost::vertex_index, graph), trees.size() - 2, trees.size() - 1);
    std::vector<bool> chosen(trees.size());
    for (std::size_t item = 0; item + 2 < trees.size(); ++item) {
        chosen[item] = trees[item] == boost::black_color;
    }
    return chosen;
}

}  // namespace

std::vector<std::vector<std::uint32_t>> cheapest_groups(std::span<const double> costs,
                                                        std::span<const Bond> bonds) {
    Graph graph = make_network(costs, bonds);
    std::vector<bool> ungrouped = source_side(graph);
    std::vector<std::vector<std::uint32_t>> groups;
    for (std::uint32_t first = 0; first < costs.size(); ++first) {
        if (!ungrouped[first]) {
            continue;
        }
        std::vector<std::uint32_t>& group = groups.emplace_back(1, first);
        ungrouped[first] = false;
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const std::size_t other :
                 boost::make_iterator_range(adjacent_vertices(std::size_t{group[next]}, graph))) {
                if (ungrouped[other]) {
                    ungrouped[other] = false;
                    group.push_back(other);
                }
            }
        }
    }
    return groups;
}

}  // namespace termcover
