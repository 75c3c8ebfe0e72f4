id: PTO-AVS-SCALAR-TESTSCALARPAIRMEMORYCOMPLETION-EXECUTION-001
summary: "PROGRAM: HL.LDP faults, HL.SDP faults, HL.SDP reissue"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.ldp [a0, a1], ->a2, a3
expect: {fault: DataAlignment, address: 0xa91}
cases:
- rule: An access faults if it is misaligned, or else at its first element out of reach, with no effect
  breaks: access-aligned
  cases:
  - name: HL.LDP, off by 1
    given: {a0: 0xa9e, a1: -13, a3: -91, memory: {0xa91: f18787d45b3d8687 2fce4a54f08dd662}}
  - name: HL.LDP, misaligned and out of reach
    given: {a0: -1, a3: -91}
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: HL.LDP, bit 32 set
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x100000a98, a1: -8, a3: -91}
    expect: {fault: DataPage, address: 0x100000a90}
  - name: HL.SDP, off by 1
    given: {a0: 0x87863d5bd48787f0, a1: 0x62d68df0544ace2e, a2: 0xaf9, a3: -13, memory: {0xa91: 6f2929a1785a89a7 e9649bcd00cee774}}
    run: hl.sdp a0, a1, [a2, a3<<3]
  - name: HL.SDP, misaligned and out of reach
    given: {a0: 0x72c1142ee123f3c4, a1: 0x37b38c2b454c0f79, a2: -1}
    run: hl.sdp a0, a1, [a2, a3<<3]
    expect: {fault: DataAlignment, address: 0xffffffffffffffff}
  - name: HL.SDP, bit 32 set
    tags: [memory-bound]
    breaks: access-in-memory
    given: {a0: 0x7168a10a47027113, a1: 0x84f9babbc074444a, a2: 0x100000a20, a3: 14}
    run: hl.sdp a0, a1, [a2, a3<<3]
    expect: {fault: DataPage, address: 0x100000a90}
- rule: Once a handler has mended its address, an access runs as if for the first time
  tags: [after-trap, memory-bound]
  cases:
  - name: HL.SDP, after an address out of reach
    given: {tpc: 0xf8, sp: 0x760, a0: 0x8253afa635ab525c, a1: 0xb74be2934c91d0fa, a2: 0xff0, a3: 1, a4: 0x200, handled_traps: 1, memory: {0x768: 3b219f49fb1e834b 51d4553a4a650915}}
    run: C.BSTART.SYS FALL; ssrset a4, EVBASE_ACR0; C.BSTOP; hl.sdp a0, a1, [a2, a3<<3]; C.BSTART.SYS FALL; c.movr sp, ->a2; acre 0; hl.sdp a0, a1, [a2, a3<<3]
    expect: {tpc: 0x106, a2: 0x760, memory: {0x768: 5c52ab35a6af5382 fad0914c93e24bb7}}
