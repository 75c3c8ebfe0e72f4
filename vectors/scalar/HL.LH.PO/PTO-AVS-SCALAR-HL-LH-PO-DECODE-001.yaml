id: PTO-AVS-SCALAR-HL-LH-PO-DECODE-001
summary: The fixed bits and the fields of HL.LH.PO
instruction: HL.LH.PO
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a5: 0x774, s5: -11, x0: -91, memory: {0x774: 8561}}
    run: hl.lh.po [a5, s5<<1], ->x0, t
    expect: {x0: 0x6185, t: [0x75e]}
  - name: pattern 2
    given: {sp: -91, a1: -2, a2: -91, u: [0xae8], memory: {0xae8: 7103}}
    run: hl.lh.po [u#1, a1.sw<<6], ->a2, sp
    expect: {sp: 0xa68, a2: 0x371}
  - name: pattern 3
    given: {s1: -3, s7: -91, x1: 0x982, memory: {0x982: bf4c}}
    run: hl.lh.po [x1, s1.uw<<4], ->s7, s1
    expect: {s1: 0x1000000952, s7: 0x4cbf}
  - name: pattern 4
    given: {a0: -91, a1: 0x6a2, s2: -91, s3: -1, memory: {0x6a2: afd6}}
    run: hl.lh.po [a1, s3.uw<<11], ->s2, a0
    expect: {a0: 0x7fffffffea2, s2: 0xffffffffffffd6af}
  - name: pattern 5
    given: {a1: -91, a3: -14, s5: 0x542, x1: -91, memory: {0x542: 534c}}
    run: hl.lh.po [s5, a3.sw<<27], ->a1, x1
    expect: {a1: 0x4c53, x1: 0xffffffff90000542}
  - name: pattern 6
    given: {ra: 0x564, s5: -91, s8: -10, memory: {0x564: 27e7}}
    run: hl.lh.po [ra, s8.uw<<28], ->discard24, s5
    expect: {s5: 0xfffffff60000564}
  - name: pattern 7
    given: {a6: 0xaf6, ra: -91, s0: -91, t: [-2], memory: {0xaf6: 5b69}}
    run: hl.lh.po [a6, t#1.sw<<16], ->s0, ra
    expect: {ra: 0xfffffffffffe0af6, s0: 0x695b}
  - name: pattern 8
    given: {a6: -91, a7: 0xaf4, x0: 4, x2: -91, memory: {0xaf4: c306}}
    run: hl.lh.po [a7, x0.neg<<17], ->x2, a6
    expect: {a6: 0xfffffffffff80af4, x2: 0x6c3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x93a, a1: 12, a2: -91, a3: -91, memory: {0x93a: ed5f}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 6
    run: 0x00311209287e
  - name: bit 7
    run: 0x0031120928be
  - name: bit 8
    run: 0x00311209293e
  - name: bit 9
    run: 0x003112092a3e
  - name: bit 10
    run: 0x003112092c3e
  - name: bit 16
    run: 0x00311208283e
  - name: bit 17
    run: 0x0031120b283e
  - name: bit 19
    run: 0x00311201283e
  - name: bit 22
    run: 0x00311249283e
