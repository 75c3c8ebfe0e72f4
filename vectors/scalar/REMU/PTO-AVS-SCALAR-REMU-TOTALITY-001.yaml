id: PTO-AVS-SCALAR-REMU-TOTALITY-001
summary: "REMU: quotients, totality, routing, readiness"
instruction: REMU
origin: avs fill, with the model's results
run: remu a0, a1, ->a2
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  given: {a2: -91}
  cases:
  - name: positive by positive
    given: {a0: 0x44fe2208750c9278, a1: 0xc5ae3}
    expect: {a2: 0x86952}
  - name: positive by negative
    given: {a0: 0x485fef18591390d0, a1: 0xfffffffffff53e96}
    expect: {a2: 0x485fef18591390d0}
  - name: negative by positive
    given: {a0: 0x8ce3d6defaa5b0ae, a1: 0xf2b61}
    expect: {a2: 0x59c57}
  - name: negative by negative
    given: {a0: 0xa9b6e2df39342cb2, a1: 0xfffffffffff09e64}
    expect: {a2: 0xa9b6e2df39342cb2}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2}
    expect: {a2: 1}
  - name: 7 by -2
    given: {a0: 7, a1: -2}
    expect: {a2: 7}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7}
    expect: {a2: 6}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: an exact quotient
    given: {a0: 0xffffffffffff8533, a1: 0x1f3}
    expect: {a2: 31}
  - name: 0 by 1
    given: {a1: 1}
    expect: {a2: 0}
  - name: "-1 by 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 0}
  - name: "-2 by -1"
    given: {a0: -2, a1: -1}
    expect: {a2: -2}
  - name: "-1 by the largest"
    given: {a0: -1, a1: 0x7fffffffffffffff}
    expect: {a2: 1}
  - name: the largest by 2
    given: {a0: 0x7fffffffffffffff, a1: 2}
    expect: {a2: 1}
  - name: the largest by itself
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: the largest by the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 1
    given: {a0: 0x8000000000000000, a1: 1}
    expect: {a2: 0}
  - name: the smallest by 3
    given: {a0: 0x8000000000000000, a1: 3}
    expect: {a2: 2}
  - name: a wide divisor
    given: {a0: 0x4d5eea097c71979d, a1: 0x6c20c3bedb57}
    expect: {a2: 0x1038e15afcfb}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
    expect: {a2: 0}
  - name: 7 by 0
    given: {a0: 7}
    expect: {a2: 7}
  - name: "-1 by 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
    expect: {a2: 0x8000000000000000}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xae5f6d3f7a54aaa7], u: [28, 29, 30, 0x65f9]}
    run: remu t#4, u#4, ->u
    expect: {u: [0x2354, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5eec], u: [28, 29, 30, 0xdb21f3900dada2c1]}
    run: remu u#4, t#4, ->t
    expect: {t: [0x3e35, 24, 25, 26]}
  - name: U to U
    given: {u: [0x354e56a4c86c32e1, 0x7634]}
    run: remu u#1, u#2, ->u
    expect: {u: [0x1161, 0x354e56a4c86c32e1, 0x7634]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0x480c, 30, 31]}
    run: remu t#3, u#2, ->a0
  - name: SrcR finds no u#1
    given: {t: [0xc86aa673e07db573, 25, 26, 27]}
    run: remu t#1, u#1, ->a0
