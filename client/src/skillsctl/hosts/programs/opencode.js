// Written by `skillsctl connect opencode`, and removed by `skillsctl disconnect opencode`.
// It passes opencode's events to `skillsctl hook`, in the shape that the other hosts use.
import { spawnSync } from "node:child_process"
import { homedir } from "node:os"
import { join, resolve } from "node:path"

const [program, ...words] = [/* the command */]
const data = join(process.env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "opencode")
const transcript_path = resolve(data, process.env.OPENCODE_DB || "opencode.db")

// Blocking for these few milliseconds keeps events in order, and lets the last out before exit.
function hook(moment, event, ...options) {
  spawnSync(program, [...words, moment, ...options], {
    input: JSON.stringify({ transcript_path, ...event }),
    stdio: ["pipe", "ignore", "ignore"],
    timeout: 5000,
    windowsHide: true,
  })
}

export const Skillsctl = async () => {
  const parents = new Map()
  const open = new Set()
  const failed = new Set()
  const rootOf = (id) => (parents.has(id) ? rootOf(parents.get(id)) : id)

  // A subagent's tool calls count for its conversation. Its prompts and answers do not.
  function tell(moment, id, event = {}) {
    if (!id || (parents.has(id) && moment !== "tool")) return
    const session_id = rootOf(id)
    if (!open.has(session_id)) hook("start", { session_id })
    open.add(session_id)
    hook(moment, { session_id, ...event })
  }

  // Plugins load before skills, so a sync that ends in time serves this very start.
  hook("start", {}, "--reload")

  return {
    "chat.message": async ({ sessionID }) => {
      failed.delete(sessionID)
      tell("prompt", sessionID)
    },
    "command.execute.before": async ({ sessionID, command }) =>
      tell("prompt", sessionID, { source: "command", prompt: `/${command}` }),
    "tool.execute.after": async ({ sessionID, tool, args }) =>
      tell("tool", sessionID, { tool_name: tool, tool_input: tool === "skill" ? args : {} }),
    event: async ({ event: { type, properties } }) => {
      const id = properties?.sessionID
      if (type === "session.created" && properties.info.parentID) {
        parents.set(properties.info.id, properties.info.parentID)
      } else if (type === "session.error") {
        failed.add(id)
        if (properties.error?.name !== "MessageAbortedError") tell("failure", id)
      } else if (type === "session.idle" && !failed.has(id)) {
        tell("answer", id)
      }
    },
    dispose: async () => {
      for (const session_id of open) hook("end", { session_id })
      open.clear()
    },
  }
}
