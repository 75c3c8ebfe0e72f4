id: PTO-AVS-SCALAR-ADDW-ALIASES-001
summary: ADDW takes its sources from any register or queue, and sends its result to any
instruction: ADDW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb43ab37e0c37c1af], u: [28, 29, 30, 0x9e57ce6cfaf576dd]}
    run: addw t#4, u#4.sw<<14, ->u
    expect: {u: [0x69ef01af, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x58b2f1a34592ea5f], u: [28, 29, 30, 0x16aa3ef6e8571af], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: addw u#4, t#4.sw<<26, ->t
    expect: {t: [0xffffffffea8571af, 24, 25, 26]}
  - name: U to U
    given: {u: [0x886a6b412a8c5783, 0xe0b6f26796989160]}
    run: addw u#1, u#2.uw<<7, ->u
    expect: {u: [0x76d50783, 0x886a6b412a8c5783, 0xe0b6f26796989160]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x730f47aaa3d1379e, x3: 0x12d11602a245af2e}
    run: addw x3, a0.sw, ->x3
    expect: {x3: 0x4616e6cc}
  - name: RegDst is SrcR
    given: {a0: 0x869f1191d65cee4f, x3: 0xc732a2f98f7820d3}
    run: addw a0, x3.neg<<16, ->x3
    expect: {x3: 0xffffffffb589ee4f}
  - name: one register in every source
    given: {a0: -91, x3: 0xb9235577c89063e3}
    run: addw x3, x3<<12, ->a0
    expect: {a0: 0xffffffffcece93e3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x2147483ea7873597, a1: -91}
    run: addw zero, a0<<30, ->a1
    expect: {a1: 0xffffffffc0000000}
  - name: SrcR is zero
    given: {a0: 0xd4cde4aa54508598, a1: -91}
    run: addw a0, zero.sw<<26, ->a1
    expect: {a1: 0x54508598}
  - name: RegDst is zero
    given: {a0: 0x621ffaf8961006c1, a1: 0xc39a7d6d54425c50}
    run: addw a0, a1.uw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x1fd1723ae67422d, a1: 0x1ca31aeed55bc023, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addw a0, a1.neg<<22, ->discard25
      addw a0, a1.neg<<22, ->discard29
      addw a0, a1.neg<<22, ->discard27
      addw a0, a1.neg<<22, ->discard24
      addw a0, a1.neg<<22, ->discard28
      addw a0, a1.neg<<22, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xcfabb087b07d10e, t: [0xa465827f99d99c4]}
    run: addw t#1, a0.uw<<9, ->t; addw t#1, a0.uw<<9, ->t
    expect: {t: [0x18e1d1c4, 0x93fb5c4, 0xa465827f99d99c4]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xe48099ef76f9fa6a, 30, 31]}
    run: addw t#2, u#2.sw<<27, ->a0
  - name: SrcR finds no u#4
    given: {t: [0xb826d5cc51acb28f, 25, 26, 27], u: [28, 29, 30]}
    run: addw t#1, u#4.neg<<30, ->a0
