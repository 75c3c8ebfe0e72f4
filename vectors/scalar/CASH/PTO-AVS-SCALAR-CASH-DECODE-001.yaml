id: PTO-AVS-SCALAR-CASH-DECODE-001
summary: "CASH: encoding"
instruction: CASH
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of cash.aqrl [a6], x3, a4, ->a7
    given: {a4: 0x146f6a8c9304b397, a6: 0x608, a7: -91, x3: 0xec5b19d6a49d4406, memory: {0x608: 0644}}
    run: cash.aqrl [a6], x3, a4, ->a7
    expect: {a7: 0x4406, memory: {0x608: 97b3}}
  - name: the fields of cash.aq [u#2], t#2, s5, ->a2
    given: {a2: -91, s5: 0x20e8c70ccc7c3402, t: [24, 0xa974438660783de3], u: [28, 0x95a], memory: {0x95a: e33d}}
    run: cash.aq [u#2], t#2, s5, ->a2
    expect: {a2: 0x3de3, memory: {0x95a: 0234}}
  - name: the fields of cash [x2], a5, sp, ->discard25
    given: {sp: 0xfa4fea2b63d28541, a5: 0xfa392659ce17709b, x2: 0x79e, memory: {0x79e: 9b70}}
    run: cash [x2], a5, sp, ->discard25
    expect: {memory: {0x79e: 4185}}
  - name: the fields of cash.aq [a2], a0, a7, ->a4
    given: {a0: 0x7df1b739295d3a94, a2: 0xa9e, a4: -91, a7: 0x7c6dac0a5a6857bf, memory: {0xa9e: 943a}}
    run: cash.aq [a2], a0, a7, ->a4
    expect: {a4: 0x3a94, memory: {0xa9e: bf57}}
  - name: the fields of cash.rl [sp], a6, a0, ->s8
    given: {sp: 0xabc, a0: 0x9153634af4212aa0, a6: 0xdf560e9a963bfbbf, s8: -91, memory: {0xabc: bffb}}
    run: cash.rl [sp], a6, a0, ->s8
    expect: {s8: 0xfbbf, memory: {0xabc: a02a}}
  - name: the fields of cash.rl [a0], t#1, u#1, ->s1
    given: {a0: 0x6ba, s1: -91, t: [0x3a0977abf3f404a1], u: [0xb477f83135e1cb8], memory: {0x6ba: a104}}
    run: cash.rl [a0], t#1, u#1, ->s1
    expect: {s1: 0x4a1, memory: {0x6ba: b81c}}
  - name: the fields of cash [t#4], a2, u#4, ->s7
    given: {a2: 0xc92e6e62434909b9, s7: -91, t: [24, 25, 26, 0x444], u: [28, 29, 30, 0x2a9cdacacb0bb328], memory: {0x444: b909}}
    run: cash [t#4], a2, u#4, ->s7
    expect: {s7: 0x9b9, memory: {0x444: 28b3}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x66a, a1: 0x5b194f7d9f474780, a2: 0xfb9f1bd8acfadbd6, a3: -91, memory: {0x66a: 8047}}
  cases:
  - name: bit 3 inverted
    run: 0x22311293
  - name: bit 5 inverted
    run: 0x223112bb
  - name: bit 6 inverted
    run: 0x223112db
  - name: bit 14 inverted
    run: 0x2231529b
