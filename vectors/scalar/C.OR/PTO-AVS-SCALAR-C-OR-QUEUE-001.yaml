id: PTO-AVS-SCALAR-C-OR-QUEUE-001
summary: C.OR pushes its result to T, from any sources
instruction: C.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The result wraps at 64 bits
  run: c.or a0, a1, ->t
  cases:
  - name: zeros
    expect: {t: [0]}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {t: [-1]}
  - name: 0 and -1
    given: {a1: -1}
    expect: {t: [-1]}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {t: [-1]}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {t: [-1]}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {t: [0x7fffffffffffffff]}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {t: [-1]}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {t: [-1]}
  - name: equal upper halves
    given: {a0: 0x5dae2fc37fffffff, a1: 0x5dae2fc380000001}
    expect: {t: [0x5dae2fc3ffffffff]}
  - name: positive and negative
    given: {a0: 0x41b7de288337dbce, a1: 0x9da0ebf3bbb0a837}
    expect: {t: [0xddb7fffbbbb7fbff]}
  - name: negative and positive
    given: {a0: 0xb8d04a51777d8884, a1: 0x533f2895d3c279a6}
    expect: {t: [0xfbff6ad5f7fff9a6]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x471efb0083a8c500], u: [0x68a04b3580b9a758, 29, 30, 31]}
    run: c.or t#4, u#1, ->t
    expect: {t: [0x6fbefb3583b9e758, 24, 25, 26]}
  - name: full queues, U first
    given: {t: [0x3cd2c5a455436886, 25, 26, 27], u: [28, 0x7c5bbea93934a880, 30, 31]}
    run: c.or u#2, t#1, ->t
    expect: {t: [0x7cdbffad7d77e886, 0x3cd2c5a455436886, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0xacde018c328c812c}
    run: c.or s0, s0, ->t
    expect: {t: [0xacde018c328c812c]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9f6d3dd7d6f01bfe}
    run: c.or zero, a0, ->t
    expect: {t: [0x9f6d3dd7d6f01bfe]}
  - name: SrcR is zero
    given: {a0: 0x11bd5de15375c857}
    run: c.or a0, zero, ->t
    expect: {t: [0x11bd5de15375c857]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xabf2b7d398b6c67e, t: [0xb872abadacb1cb6d]}
    run: c.or t#1, a0, ->t; c.or t#1, a0, ->t
    expect: {t: [0xbbf2bfffbcb7cf7f, 0xbbf2bfffbcb7cf7f, 0xb872abadacb1cb6d]}
