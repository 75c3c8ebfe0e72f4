id: PTO-AVS-SCALAR-HL-LWI-UPR-DECODE-001
summary: The fixed bits and the fields of HL.LWI.UPR
instruction: HL.LWI.UPR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a4: -91, a6: 0x8bcf, a7: -91, memory: {0x4d0: b1cf9e24}}
    run: hl.lwi.upr [a6, -0x86ff], ->a7, a4
    expect: {a4: 0x4d0, a7: 0x249ecfb1}
  - name: pattern 2
    given: {sp: 0xffffffffffffe2ad, a7: -91, x3: -91, memory: {0xadc: f98d3f30}}
    run: hl.lwi.upr [sp, 0x282f], ->x3, a7
    expect: {a7: 0xadc, x3: 0x303f8df9}
  - name: pattern 3
    given: {a0: -91, s5: -91, t: [24, 25, 0x102c1], memory: {0x4b8: e52d3f4b}}
    run: hl.lwi.upr [t#3, -0xfe09], ->a0, s5
    expect: {a0: 0x4b3f2de5, s5: 0x4b8}
  - name: pattern 4
    given: {a1: 0xffffffffffff5158, a5: -91, s7: -91, memory: {0x7e8: ad772a0b}}
    run: hl.lwi.upr [a1, 0xb690], ->s7, a5
    expect: {a5: 0x7e8, s7: 0xb2a77ad}
  - name: pattern 5
    given: {a7: -91, s2: -91, x2: 0x7060, memory: {0x4a4: 6369e64d}}
    run: hl.lwi.upr [x2, -0x6bbc], ->s2, a7
    expect: {a7: 0x4a4, s2: 0x4de66963}
  - name: pattern 6
    given: {a2: 0xffffffffffffb69e, memory: {0x668: bd4a7635}}
    run: hl.lwi.upr [a2, 0x4fca], ->discard24, discard26
    expect: {}
  - name: pattern 7
    given: {a2: -91, x0: -91, u: [28, 0xffffffffffff4804], memory: {0xa3c: 1d082213}}
    run: hl.lwi.upr [u#2, 0xc238], ->a2, x0
    expect: {a2: 0x1322081d, x0: 0xa3c}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x4ce, a1: -91, a2: -91, memory: {0x4c4: b95770f4}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 16
    run: 0xff6121a827ee
  - name: bit 17
    run: 0xff6121ab27ee
  - name: bit 18
    run: 0xff6121ad27ee
  - name: bit 19
    run: 0xff6121a127ee
  - name: bit 21
    run: 0xff61218927ee
  - name: bit 29
    run: 0xff6101a927ee
