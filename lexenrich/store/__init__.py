"""The project file: an append-only log of decisions, with the project's settings and probes.

It is SQLite, with the application id `LXEN` and `user_version` 2, and nothing in it is code. A file of
format 1 can be read or merged without being changed. The first write upgrades it, and it then also learns
its wordnet's content. `schema` has the columns of these tables:

| Table            | Rows                                                                                   |
| log              | Decisions, each with the edition that its ids belong to. It is append-only.            |
| sight            | Pairs of decisions, the later made in sight of the earlier, and whether it supersedes. |
| withdrawals      | Undos, and edits held back or let in again.                                            |
| anchors          | The ILI, members and definition of each installed synset that a decision names.        |
| lists            | Each list that was shown, once, as JSON.                                               |
| settings, probes | JSON values. A probe's weights go by feature name.                                     |

A decision has these fields:

- `id` and `group` are unique across files. A group is one edit, which is checked, applied and undone as one.
- `action` is add, remove, create, set, rename, transfer, merge or delete. A rename, transfer or merge is one
  row, and takes along whatever links there are at that point.
- `relation` is synonym, a kind of link, or synset, definition, example, lexfile, frames or order.
- `source` and `target` come with the words, texts and values that the edit needs.
- `verdict` is accept, reject, skip, confirm (fine as it is) or gap (no word in this language).
- `annotator`, `time` and `note` say who decided, when (in UTC) and why.
- `score`, `model`, `ranker` and `list` say what was shown, and `typed` that the target was typed instead.
- `unreviewed` marks what was accepted in bulk. Such a group is undone as one, but each edit in it conflicts
  and is exported alone.

Accepted edits are applied oldest first. Only a decision made in sight of another can supersede it: the same
annotator's later decision on the same item, anyone's edit that changes what they saw it do, a resolution, or
a corrected row of a table. Any other two that cannot both stand are a conflict, even if one name signed both.
"""
