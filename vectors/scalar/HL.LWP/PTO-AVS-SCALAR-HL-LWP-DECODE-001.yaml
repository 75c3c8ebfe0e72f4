id: PTO-AVS-SCALAR-HL-LWP-DECODE-001
summary: The fixed bits and the fields of HL.LWP
instruction: HL.LWP
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {s5: -91, s7: -91, s8: 11, u: [0xffffffffffffee68], memory: {0x468: 334d39427dd3c85d}}
    run: hl.lwp [u#1, s8.sw<<9], ->s5, s7
    expect: {s5: 0x42394d33, s7: 0x5dc8d37d}
  - name: pattern 2
    given: {a7: 0x9cc, s1: 10, s3: -91, s7: -91, memory: {0x9e0: b9fe2691ff30eff5}}
    run: hl.lwp [a7, s1.uw<<1], ->s3, s7
    expect: {s3: 0xffffffff9126feb9, s7: 0xfffffffff5ef30ff}
  - name: pattern 3
    given: {a7: -91, s2: -91, s8: 0x26f0, x1: -14, memory: {0xaf0: e3de45ab5dd1f7a7}}
    run: hl.lwp [s8, x1<<9], ->a7, s2
    expect: {a7: 0xffffffffab45dee3, s2: 0xffffffffa7f7d15d}
  - name: pattern 4
    given: {a2: 0x800980, a6: -91, a7: -8, s0: -91, memory: {0x980: 957c3e4cc75af821}}
    run: hl.lwp [a2, a7.sw<<20], ->s0, a6
    expect: {a6: 0x21f85ac7, s0: 0x4c3e7c95}
  - name: pattern 5
    given: {a2: -91, s3: -13, s5: 0xfffc0000003407f0, memory: {0x7f0: 032e82bd0bab1b8c}}
    run: hl.lwp [s5, s3.uw<<18], ->a2, discard29
    expect: {a2: 0xffffffffbd822e03}
  - name: pattern 6
    given: {a2: -91, s0: 0x8005a8, s5: -2, x0: -91, memory: {0x5a8: 85b95b109f0b6e1e}}
    run: hl.lwp [s0, s5.sw<<22], ->x0, a2
    expect: {a2: 0x1e6e0b9f, x0: 0x105bb985}
  - name: pattern 7
    given: {a0: -2, a1: -91, a4: 0xffffc000000084bc, s8: -91, memory: {0x4bc: 5b20d85a67d61902}}
    run: hl.lwp [a4, a0.uw<<14], ->s8, a1
    expect: {a1: 0x219d667, s8: 0x5ad8205b}
  - name: pattern 8
    given: {a1: 0x6f8, x0: -91, u: [28, 29, -14], memory: {0x768: bb58f658d74cfd84}}
    run: hl.lwp [a1, u#3.neg<<3], ->x0, u
    expect: {x0: 0x58f658bb, u: [0xffffffff84fd4cd7, 28, 29, -14]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0xa32, a1: 2, a2: -91, a3: -91, memory: {0xa34: b382d8df29f9a466}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: 0x00312209280e
  - name: bit 6
    run: 0x00312209285e
  - name: bit 7
    run: 0x00312209289e
  - name: bit 8
    run: 0x00312209291e
  - name: bit 9
    run: 0x003122092a1e
  - name: bit 10
    run: 0x003122092c1e
  - name: bit 16
    run: 0x00312208281e
  - name: bit 17
    run: 0x0031220b281e
  - name: bit 19
    run: 0x00312201281e
  - name: bit 22
    run: 0x00312249281e
