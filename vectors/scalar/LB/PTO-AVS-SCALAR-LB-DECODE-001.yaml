id: PTO-AVS-SCALAR-LB-DECODE-001
summary: The fixed bits and the fields of LB
instruction: LB
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s6: 0xb71, x0: -9, memory: {0xa51: 09}}
    run: lb [s6, x0<<5], ->discard28
    expect: {}
  - name: pattern 2
    given: {sp: -91, a7: 0x1770, s3: -9, memory: {0x570: d3}}
    run: lb [a7, s3.sw<<9], ->sp
    expect: {sp: -45}
  - name: pattern 3
    given: {a1: -91, a4: 0xc0000842, s6: -3, memory: {0x842: c9}}
    run: lb [a4, s6<<30], ->a1
    expect: {a1: -55}
  - name: pattern 4
    given: {a1: 3, s1: 0x7c4, memory: {0x7c7: cb}}
    run: lb [s1, a1], ->u
    expect: {u: [-53]}
  - name: pattern 5
    given: {s5: 5, s8: -91, t: [24, 25, 0xa0a4b], memory: {0xa4b: 63}}
    run: lb [t#3, s5.neg<<17], ->s8
    expect: {s8: 99}
  - name: pattern 6
    given: {a6: -91, s1: 12, x2: 0x5d0, memory: {0x8d0: 31}}
    run: lb [x2, s1.uw<<6], ->a6
    expect: {a6: 49}
  - name: pattern 7
    given: {sp: 0x28000839, a2: -91, s0: 10, memory: {0x839: fd}}
    run: lb [sp, s0.neg<<26], ->a2
    expect: {a2: -3}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x9c9, a1: 2, a2: -91, memory: {0x9cb: f9}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: 0x0031020d
  - name: bit 3
    run: 0x00310201
  - name: bit 5
    run: 0x00310229
  - name: bit 6
    run: 0x00310249
