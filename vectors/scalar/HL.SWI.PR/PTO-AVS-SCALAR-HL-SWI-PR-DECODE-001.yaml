id: PTO-AVS-SCALAR-HL-SWI-PR-DECODE-001
summary: The fixed bits and the fields of HL.SWI.PR
instruction: HL.SWI.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x51518f91ddb09ac, a6: -91, ra: 0xfffffffffffc7f30, memory: {0x564: e11d0d55}}
    run: hl.swi.pr a5, [ra, 0xe18d], ->a6
    expect: {a6: 0x564, memory: {0x564: ac09db1d}}
  - name: pattern 2
    given: {a2: 0xe7bc18edaa9543e9, s4: -91, u: [0x40500], memory: {0x848: 5919ae}}
    run: hl.swi.pr a2, [u#1, -0xff2e], ->s4
    expect: {s4: 0x848, memory: {0x848: e94395aa}}
  - name: pattern 3
    given: {sp: 0xfffffffffffd2c4c, s1: -91, s6: 0xa1e4882b2f4c832c, memory: {0xa14: 17e329e7}}
    run: hl.swi.pr s6, [sp, 0xb772], ->s1
    expect: {s1: 0xa14, memory: {0xa14: 2c834c2f}}
  - name: pattern 4
    given: {a7: 0x9742623d84191cde, s5: -91, u: [28, 29, 0xffffffffffff9ce8], memory: {0x5bc: 3b405a38}}
    run: hl.swi.pr a7, [u#3, 0x1a35], ->s5
    expect: {s5: 0x5bc, memory: {0x5bc: de1c1984}}
  - name: pattern 5
    given: {s6: 0xfffffffffffe6024, s8: -91, x2: 0x7b00ca77180e60cc, memory: {0x830: cb21c2bf}}
    run: hl.swi.pr x2, [s6, 0x6a03], ->s8
    expect: {s8: 0x830, memory: {0x830: cc600e18}}
  - name: pattern 6
    given: {a1: 0x3d2a4, a4: -91, ra: 0x3375548ea9860cc3, memory: {0x944: a9e3965e}}
    run: hl.swi.pr ra, [a1, -0xf258], ->a4
    expect: {a4: 0x944, memory: {0x944: c30c86a9}}
  - name: pattern 7
    given: {a2: 0xb538, s6: -91, t: [0xdc251621f8c7cb5d], memory: {0x668: 137ea478}}
    run: hl.swi.pr t#1, [a2, -0x2bb4], ->s6
    expect: {s6: 0x668, memory: {0x668: 5dcbc7f8}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xbded11a98a509cf1, a1: 0x828, a2: -91, memory: {0x854: 733a6c01}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0x16312058202e
  - name: bit 17
    run: 0x1631205b202e
  - name: bit 18
    run: 0x1631205d202e
  - name: bit 19
    run: 0x16312051202e
  - name: bit 21
    run: 0x16312079202e
