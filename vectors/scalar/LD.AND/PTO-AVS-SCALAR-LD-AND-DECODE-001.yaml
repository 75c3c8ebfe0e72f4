id: PTO-AVS-SCALAR-LD-AND-DECODE-001
summary: The fixed bits and the fields of LD.AND
instruction: LD.AND
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {a1: 0x55b69250ba7354a0, a3: -91, a7: 0x8a0, memory: {0x8a0: c18c596197972a51}}
    run: ld.and.aqf [a7], a1, ->a3
    expect: {a3: 0x512a979761598cc1, memory: {0x8a0: 80045120109222}}
  - name: pattern 2
    given: {s1: 0x72a93670f2e00797, s6: -91, x3: 0x5c0, memory: {0x5c0: 3613d9910b420d63}}
    run: ld.and.aqf [x3], s1, ->s6
    expect: {s6: 0x630d420b91d91336, memory: {0x5c0: 1603c09000020962}}
  - name: pattern 3
    given: {a7: 0xde455a7bd457adc4, ra: 0x750, memory: {0x750: 0d448eef8b3e8689}}
    run: ld.and.rlf [ra], a7, ->u
    expect: {u: [0x89863e8bef8e440d], memory: {0x750: 040406c40b1a0488}}
  - name: pattern 4
    given: {a4: 0xa10, s1: -91, x0: 0x29986a395f907ce3, memory: {0xa10: 5dc07ae3f353b843}}
    run: ld.and.aqrl [a4], x0, ->s1
    expect: {s1: 0x43b853f3e37ac05d, memory: {0xa10: 4140104331429801}}
  - name: pattern 5
    given: {s8: -91, x2: 0x2ab6a31857c3b934, t: [0x880], memory: {0x880: 96b892db608c65a0}}
    run: ld.and.rl [t#1], x2, ->s8
    expect: {s8: 0xa0658c60db92b896, memory: {0x880: 14b8825300802420}}
  - name: pattern 6
    given: {ra: -91, x1: 0x6c8, t: [24, 25, 26, 0xc104cfd8a1e5eb3a], memory: {0x6c8: d018533cbb5f4fce}}
    run: ld.and [x1], t#4, ->ra
    expect: {ra: 0xce4f5fbb3c5318d0, memory: {0x6c8: 10084120984f04c0}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x460, a1: 0x886e92e8c0c340d9, a2: -91, memory: {0x460: bc1cce88dff7de1d}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 3
    run: 0x12314203
  - name: bit 4
    run: 0x1231421b
  - name: bit 5
    run: 0x1231422b
  - name: bit 12
    run: 0x1231520b
  - name: bit 31
    run: 0x9231420b
