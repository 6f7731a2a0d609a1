-- Watches one byte of RAM, MARK, through which a program in MAME gives orders. See README.md.
local START, STOP, DONE, SHOOT, DUMP, PRESS = 1, 2, 3, 4, 5, 6
local FRAMES_TO_SETTLE = 3 -- the frame under way, a whole one, and MAME's double buffer

local machine = manager.machine
local memory = machine.devices[os.getenv("CPU") or ":maincpu"].spaces["program"]
local screen = machine.screens[":screen"]
local mark, hz = tonumber(os.getenv("MARK")), tonumber(os.getenv("HZ"))
local started, order, frames_left

local function append(path, ...)
    local file = assert(io.open(path, "ab"))
    file:write(...)
    file:close()
end

local function obey(_, data, mask)
    if mask == 0xffff0000 then data = data >> 16 end -- a word on a 32-bit bus
    data = data & 255
    if data == START then
        started = machine.time
    elseif data == STOP and started then
        append("cycles", string.format("%.0f\n", (machine.time - started):as_double() * hz))
        started = nil
    elseif data == SHOOT or data == DONE then
        order, frames_left = data, FRAMES_TO_SETTLE
    elseif data == PRESS then
        local port, bit = os.getenv("KEY"):match("(.+),(%d+)")
        machine.ioport.ports[port]:field(tonumber(bit)):set_value(1)
    elseif data == DUMP then
        local first, size = os.getenv("DUMP"):match("(%w+),(%w+)")
        append("memory", memory:read_range(tonumber(first), tonumber(first) + tonumber(size) - 1, 8))
    end
end

for first, path in (os.getenv("LOAD") or ""):gmatch("(%w+),([^;]+)") do
    local bytes = assert(io.open(path, "rb")):read("a")
    for at = 1, #bytes do memory:write_u8(tonumber(first) + at - 1, bytes:byte(at)) end
end

-- A global, or the tap would be collected.
TAP = memory:install_write_tap(mark, mark + memory.data_width // 8 - 1, "mark", obey)

emu.register_frame_done(function()
    if not order then return end
    frames_left = frames_left - 1
    if frames_left > 0 then return end
    if order == DONE then
        screen:snapshot("shot.png")
        print("DONE")
        io.stdout:flush()
        os.exit(0) -- machine:exit() crashes at random in MAME 0.251
    end
    order = nil
    append("shots", string.pack("I4I4", screen.width, screen.height), (screen:pixels()))
    for offset = 0, memory.data_width // 8 - 1 do memory:write_u8(mark + offset, 0) end
end)
