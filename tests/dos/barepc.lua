-- Puts barepc.bin at the top of a machine's system ROM, however its chips divide that, and runs it.
-- Once the byte at MARK holds DONE, the text at OUTPUT goes to OUT.TXT.
if STARTED then return end -- a reset runs this again
STARTED = true

local DONE, OUTPUT, OUTPUT_BYTES = 3, 0x600, 256
local machine = manager.machine
local memory = machine.devices[":maincpu"].spaces["program"]
local rom = machine.memory.regions[":bios"] or machine.memory.regions[":maincpu"]
local image = assert(io.open("barepc.bin", "rb")):read("a")
for i = 1, #image do rom:write_u8(rom.size - #image + i - 1, image:byte(i)) end
machine:soft_reset()

emu.register_frame_done(function()
    if memory:read_u8(tonumber(os.getenv("MARK"))) ~= DONE then return end
    local file = assert(io.open("OUT.TXT", "wb"))
    file:write((string.unpack("z", memory:read_range(OUTPUT, OUTPUT + OUTPUT_BYTES, 8))))
    file:close()
    print("DONE")
    io.stdout:flush()
    os.exit(0)
end)
