id: PTO-AVS-SCALAR-LD-SMIN-DECODE-001
summary: The fixed bits and the fields of LD.SMIN
instruction: LD.SMIN
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s4: 0x698, s5: -91, x2: 0x4dfce214c340d902, memory: {0x698: 7a7b730cb9810464}}
    run: ld.smin.f [s4], x2, ->s5
    expect: {s5: 0x640481b90c737b7a, memory: {0x698: 02d940c314e2fc4d}}
  - name: pattern 2
    given: {a0: 0x700, t: [0x4816753ca082bfd2], memory: {0x700: cd63d17cf4151f4d}}
    run: ld.smin.aqf [a0], t#1, ->t
    expect: {t: [0x4d1f15f47cd163cd, 0x4816753ca082bfd2], memory: {0x700: d2bf82a03c751648}}
  - name: pattern 3
    given: {a4: -91, s0: 0x428bfc46fdfe4603, s1: 0x878, memory: {0x878: c0492e9f88c82978}}
    run: ld.smin.rlf [s1], s0, ->a4
    expect: {a4: 0x7829c8889f2e49c0, memory: {0x878: 0346fefd46fc8b42}}
  - name: pattern 4
    given: {a5: 0x4018948446ce8296, s6: 0x900, memory: {0x900: c30c4986f71b5f5d}}
    run: ld.smin.rl [s6], a5, ->discard27
    expect: {memory: {0x900: 9682ce4684941840}}
  - name: pattern 5
    given: {a6: -91, x0: 0x4e0, u: [0x4a39275568ea58ee], memory: {0x4e0: 4803d0cacef9fb4c}}
    run: ld.smin.aqrl [x0], u#1, ->a6
    expect: {a6: 0x4cfbf9cecad00348, memory: {0x4e0: ee58ea685527394a}}
  - name: pattern 6
    given: {sp: 0x4ef4f9fe8fc9acf0, a3: -91, t: [24, 25, 26, 0x538], memory: {0x538: 75cd59a24ef1d05a}}
    run: ld.smin.aq [t#4], sp, ->a3
    expect: {a3: 0x5ad0f14ea259cd75, memory: {0x538: f0acc98ffef9f44e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa70, a1: 0x49fb49b404954c74, a2: -91, memory: {0xa70: 6d9bf3ab566fef50}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x56314203
  - name: bit 4
    run: 0x5631421b
  - name: bit 5
    run: 0x5631422b
  - name: bit 12
    run: 0x5631520b
  - name: bit 13
    run: 0x5631620b
  - name: bit 14
    run: 0x5631020b
  - name: bit 31
    run: 0xd631420b
