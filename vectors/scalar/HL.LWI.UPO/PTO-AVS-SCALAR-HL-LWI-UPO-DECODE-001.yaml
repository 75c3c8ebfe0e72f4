id: PTO-AVS-SCALAR-HL-LWI-UPO-DECODE-001
summary: The fixed bits and the fields of HL.LWI.UPO
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s8: -91, x1: 0x9f8, memory: {0x9f8: 63972880}}
    run: hl.lwi.upo [x1, -0xbf40], ->u, s8
    expect: {s8: 0xffffffffffff4ab8, u: [0xffffffff80289763]}
  - name: pattern 2
    given: {a2: -91, a4: 0x7b4, a6: -91, memory: {0x7b4: f98d0a48}}
    run: hl.lwi.upo [a4, -0x470a], ->a6, a2
    expect: {a2: 0xffffffffffffc0aa, a6: 0x480a8df9}
  - name: pattern 3
    given: {sp: 0x7d8, a7: -91, x2: -91, memory: {0x7d8: 93296a65}}
    run: hl.lwi.upo [sp, 0xc513], ->a7, x2
    expect: {a7: 0x656a2993, x2: 0xcceb}
  - name: pattern 4
    given: {a4: -91, ra: 0x94c, memory: {0x94c: 7bdb5118}}
    run: hl.lwi.upo [ra, -0xebc8], ->a4, discard24
    expect: {a4: 0x1851db7b}
  - name: pattern 5
    given: {a6: -91, s8: -91, t: [24, 0x8b4], memory: {0x8b4: 256542bf}}
    run: hl.lwi.upo [t#2, 0xf66], ->s8, a6
    expect: {a6: 0x181a, s8: 0xffffffffbf426525}
  - name: pattern 6
    given: {a5: -91, s1: 0x614, x0: -91, memory: {0x614: af900152}}
    run: hl.lwi.upo [s1, 0x3b09], ->x0, a5
    expect: {a5: 0x411d, x0: 0x520190af}
  - name: pattern 7
    given: {sp: -91, a7: -91, s7: 0x528, memory: {0x528: 3dc7bba6}}
    run: hl.lwi.upo [s7, 0xe28d], ->sp, a7
    expect: {sp: 0xffffffffa6bbc73d, a7: 0xe7b5}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x7f4, a1: -91, a2: -91, memory: {0x7f4: ad7ac8ca}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff3121a827fe
  - name: bit 17
    run: 0xff3121ab27fe
  - name: bit 18
    run: 0xff3121ad27fe
  - name: bit 19
    run: 0xff3121a127fe
  - name: bit 21
    run: 0xff31218927fe
  - name: bit 29
    run: 0xff3101a927fe
