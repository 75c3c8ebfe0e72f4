id: PTO-AVS-SCALAR-HL-LWU-PCR-DECODE-001
summary: The fixed bits and the fields of HL.LWU.PCR
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0x1a74c57c, s7: -91, memory: {0x6e0: fb2b6ec7}}
    run: hl.lwu.pcr [-0x69d2fa7], ->s7
    expect: {s7: 0xc76e2bfb}
  - name: pattern 2
    given: {tpc: 0xfffffffff99d5b20, x0: -91, memory: {0x588: 83397c9e}}
    run: hl.lwu.pcr [0x198aa9a], ->x0
    expect: {x0: 0x9e7c3983}
  - name: pattern 3
    given: {tpc: 0xffffffffd78305d0, memory: {0x860: 5979b8ce}}
    run: hl.lwu.pcr [0xa1f40a4], ->u
    expect: {u: [0xceb87959]}
  - name: pattern 4
    given: {tpc: 0x2ec76c10, sp: -91, memory: {0x5c8: c7fd933d}}
    run: hl.lwu.pcr [-0xbb1d992], ->sp
    expect: {sp: 0x3d93fdc7}
  - name: pattern 5
    given: {tpc: 0xffffffffd6ff8a4c, a7: -91, memory: {0x910: 5bf3d751}}
    run: hl.lwu.pcr [0xa401fb1], ->a7
    expect: {a7: 0x51d7f35b}
  - name: pattern 6
    given: {tpc: 0x297ae258, s2: -91, memory: {0x674: 8b0e921c}}
    run: hl.lwu.pcr [-0xa5eb6f9], ->s2
    expect: {s2: 0x1c920e8b}
  - name: pattern 7
    given: {tpc: 0xffffffffe5293058, a0: -91, memory: {0x558: 6d0d3eaa}}
    run: hl.lwu.pcr [0x6b5b540], ->a0
    expect: {a0: 0xaa3e0d6d}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: -91, memory: {0x5b4: db12a78f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x0096e138000e
  - name: bit 17
    run: 0x0096e13b000e
  - name: bit 18
    run: 0x0096e13d000e
  - name: bit 19
    run: 0x0096e131000e
  - name: bit 22
    run: 0x0096e179000e
  - name: bit 28
    run: 0x0096f139000e
