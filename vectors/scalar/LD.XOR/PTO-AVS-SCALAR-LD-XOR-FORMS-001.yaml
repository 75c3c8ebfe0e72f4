id: PTO-AVS-SCALAR-LD-XOR-FORMS-001
summary: LD.XOR takes its operands from any register or queue, with any hints
instruction: LD.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x678], u: [28, 29, 30, 0x44498de4a5ffe104], memory: {0x678: c1f7a6fdc75e40a9}}
    run: ld.xor.aqrlf [t#4], u#4, ->u
    expect: {u: [0xa9405ec7fda6f7c1, 28, 29, 30], memory: {0x678: c516595823d309ed}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xbd64d0ff695f3932], u: [28, 29, 30, 0x4a8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4a8: 0d43b9efc641979c}}
    run: ld.xor.aqrl [u#4], t#4, ->t
    expect: {t: [0x9c9741c6efb9430d, 24, 25, 26], memory: {0x4a8: 3f7ae6863991f321}}
  - name: U to U
    given: {u: [0x778, 0x888d92308692d196], memory: {0x778: 9a1da5f6384dc33f}}
    run: ld.xor.aqrl [u#1], u#2, ->u
    expect: {u: [0x3fc34d38f6a51d9a, 0x778, 0x888d92308692d196], memory: {0x778: 0ccc377008df4eb7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa7289436a7f3737d, x3: 0x980, memory: {0x980: 5344a3dd3c379c24}}
    run: ld.xor [x3], a0, ->x3
    expect: {x3: 0x249c373cdda34453, memory: {0x980: 2e37507a0aa3b483}}
  - name: RegDst is SrcR
    given: {a0: 0x508, x3: 0x85fea3324f1fa2de, memory: {0x508: 1ce176379239574c}}
    run: ld.xor.aq [a0], x3, ->x3
    expect: {x3: 0x4c5739923776e11c, memory: {0x508: c2436978a09aa9c9}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9a8, memory: {0x9a8: 80600cd75887f01d}}
    run: ld.xor.rl [x3], x3, ->a0
    expect: {a0: 0x1df08758d70c6080, memory: {0x9a8: 2869}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x578, a1: -91, memory: {0x578: da1a86f624917b95}}
    run: ld.xor.aqrlf [a0], zero, ->a1
    expect: {a1: 0x957b9124f6861ada}
  - name: RegDst is zero
    given: {a0: 0x500, a1: 0x7dfa6b80c279312f, memory: {0x500: e7c655573860e7a1}}
    run: ld.xor.aqrlf [a0], a1, ->zero
    expect: {memory: {0x500: c8f72c95b80b1ddc}}
  - name: discard codes
    given: {a0: 0xa98, a1: 0xcb456f03d1c1e331, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa98: 6f19dfc42d5c3590}}
    run: |
      ld.xor.aqrlf [a0], a1, ->discard27
      ld.xor.aqrlf [a0], a1, ->discard29
      ld.xor.aqrlf [a0], a1, ->discard24
      ld.xor.aqrlf [a0], a1, ->discard25
      ld.xor.aqrlf [a0], a1, ->discard28
      ld.xor.aqrlf [a0], a1, ->discard26
    expect: {}
