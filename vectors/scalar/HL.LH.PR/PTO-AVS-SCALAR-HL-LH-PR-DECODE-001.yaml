id: PTO-AVS-SCALAR-HL-LH-PR-DECODE-001
summary: The fixed bits and the fields of HL.LH.PR
instruction: HL.LH.PR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a3: -91, a7: -91, s6: 0x4064c, x3: -4, memory: {0x64c: 2f2b}}
    run: hl.lh.pr [s6, x3<<16], ->a3, a7
    expect: {a3: 0x2b2f, a7: 0x64c}
  - name: pattern 2
    given: {a0: -91, ra: -91, s2: 0x661, t: [24, 15], memory: {0x652: 8f27}}
    run: hl.lh.pr [s2, t#2.neg], ->a0, ra
    expect: {a0: 0x278f, ra: 0x652}
  - name: pattern 3
    given: {a0: -7, s6: 0x768, x2: -91, x3: -91, memory: {0x688: 51b3}}
    run: hl.lh.pr [s6, a0.sw<<5], ->x3, x2
    expect: {x2: 0x688, x3: 0xffffffffffffb351}
  - name: pattern 4
    given: {a4: -91, a6: 0xc0000001c00007f2, a7: -91, s1: -7, memory: {0x7f2: 67d3}}
    run: hl.lh.pr [a6, s1.uw<<30], ->a7, a4
    expect: {a4: 0x7f2, a7: 0xffffffffffffd367}
  - name: pattern 5
    given: {a0: 0xffffc00000020506, s5: -91, x0: -8, memory: {0x506: b14d}}
    run: hl.lh.pr [a0, x0.uw<<14], ->x0, s5
    expect: {s5: 0x506, x0: 0x4db1}
  - name: pattern 6
    given: {a0: -4, s2: -91, s3: 0x8000690, memory: {0x690: dd6c}}
    run: hl.lh.pr [s3, a0<<25], ->discard26, s2
    expect: {s2: 0x690}
  - name: pattern 7
    given: {a6: -91, a7: -9, s6: -91, x2: 0x60c, memory: {0x5c4: e16f}}
    run: hl.lh.pr [x2, a7.sw<<3], ->a6, s6
    expect: {a6: 0x6fe1, s6: 0x5c4}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x466, a1: -6, a2: -91, a3: -91, memory: {0x460: 55}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 5
    run: 0x00311209280e
  - name: bit 6
    run: 0x00311209286e
  - name: bit 7
    run: 0x0031120928ae
  - name: bit 8
    run: 0x00311209292e
  - name: bit 9
    run: 0x003112092a2e
  - name: bit 10
    run: 0x003112092c2e
  - name: bit 16
    run: 0x00311208282e
  - name: bit 17
    run: 0x0031120b282e
  - name: bit 19
    run: 0x00311201282e
  - name: bit 22
    run: 0x00311249282e
