id: PTO-AVS-SCALAR-HL-SDI-PO-DECODE-001
summary: The fixed bits and the fields of HL.SDI.PO
instruction: HL.SDI.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a0: 0x7d8, a6: -91, x1: 0x79d808ccf04f1819, memory: {0x7d8: 3bd289c50c531e8c}}
    run: hl.sdi.po x1, [a0, 0x8fc3], ->a6
    expect: {a6: 0x485f0, memory: {0x7d8: 19184ff0cc08d879}}
  - name: pattern 2
    given: {ra: 0x362624a9f2fcec4b, s2: 0xa78, s6: -91, memory: {0xa78: fd3993c88ee35d94}}
    run: hl.sdi.po ra, [s2, 0x98d9], ->s6
    expect: {s6: 0x4d140, memory: {0xa78: 4becfcf2a9242636}}
  - name: pattern 3
    given: {a0: -91, s1: 0x3517b74b9bba40e, s8: 0x4c8, memory: {0x4c8: 0505bba0fd958395}}
    run: hl.sdi.po s1, [s8, 0x467c], ->a0
    expect: {a0: 0x238a8, memory: {0x4c8: 0ea4bbb9747b5103}}
  - name: pattern 4
    given: {s4: -91, s5: 0x45c7696fdd92b39c, t: [0x8c8], memory: {0x8c8: 7104cd45762111ef}}
    run: hl.sdi.po s5, [t#1, 0x3b28], ->s4
    expect: {s4: 0x1e208, memory: {0x8c8: 9cb392dd6f69c745}}
  - name: pattern 5
    given: {a6: 0x9a0, s4: 0x1ef2d3d96094d61d, s5: -91, memory: {0x9a0: 1d7fcb4014677a69}}
    run: hl.sdi.po s4, [a6, -0x1edc], ->s5
    expect: {s5: 0xffffffffffff12c0, memory: {0x9a1: d69460d9d3f21e}}
  - name: pattern 6
    given: {a1: 0x27bced0a36fb90ea, s1: -91, x0: 0x668, memory: {0x668: add0f6bbd9c7fee1}}
    run: hl.sdi.po a1, [x0, -0x8bed], ->s1
    expect: {s1: 0xfffffffffffba700, memory: {0x668: ea90fb360aedbc27}}
  - name: pattern 7
    given: {a5: 0x7f0, s5: 0xee758479220f283d, x3: -91, memory: {0x7f0: a9d75e9ae51ce9d5}}
    run: hl.sdi.po s5, [a5, -0xff7a], ->x3
    expect: {x3: 0xfffffffffff80c20, memory: {0x7f0: 3d280f22798475ee}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xc8ef6492f2ce993a, a1: 0x578, a2: -91, memory: {0x578: 41060e5feab25432}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xe6313fd827fe
  - name: bit 17
    run: 0xe6313fdb27fe
  - name: bit 18
    run: 0xe6313fdd27fe
  - name: bit 19
    run: 0xe6313fd127fe
  - name: bit 20
    run: 0xe6313fc927fe
  - name: bit 21
    run: 0xe6313ff927fe
