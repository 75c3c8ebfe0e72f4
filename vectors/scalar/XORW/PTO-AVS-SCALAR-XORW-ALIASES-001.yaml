id: PTO-AVS-SCALAR-XORW-ALIASES-001
summary: XORW takes its sources from any register or queue, and sends its result to any
instruction: XORW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8c22d9d9f0107ac6], u: [28, 29, 30, 0x3675f18e620acaa2]}
    run: xorw t#4, u#4<<21, ->u
    expect: {u: [0xffffffffa4507ac6, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x3cb4f0a393376c72], u: [28, 29, 30, 0x4e3f279cbce371d4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: xorw u#4, t#4<<25, ->t
    expect: {t: [0x58e371d4, 24, 25, 26]}
  - name: U to U
    given: {u: [0xae3330bd3fa5920d, 0x264e9826b6c62ed0]}
    run: xorw u#1, u#2<<28, ->u
    expect: {u: [0x3fa5920d, 0xae3330bd3fa5920d, 0x264e9826b6c62ed0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xcf14180ed5a53443, x3: 0x95da2ab21a74f697}
    run: xorw x3, a0<<2, ->x3
    expect: {x3: 0x4ce0279b}
  - name: RegDst is SrcR
    given: {a0: 0xde15e8f86f05e455, x3: 0xdfdb2e0c7376a758}
    run: xorw a0, x3<<26, ->x3
    expect: {x3: 0xf05e455}
  - name: one register in every source
    given: {a0: -91, x3: 0xc77a12c64f7dd984}
    run: xorw x3, x3.not<<27, ->a0
    expect: {a0: 0xffffffff977dd984}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x44c4b77e81a34106, a1: -91}
    run: xorw zero, a0.not<<7, ->a1
    expect: {a1: 0x2e5f7c80}
  - name: SrcR is zero
    given: {a0: 0x5f6ecdbeb22ef318, a1: -91}
    run: xorw a0, zero.not<<28, ->a1
    expect: {a1: 0x422ef318}
  - name: RegDst is zero
    given: {a0: 0x246a12ad9db812b, a1: 0x4fe306efccbe362e}
    run: xorw a0, a1<<10, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x547761568577ae96, a1: 0x957634eb8fe36a4e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xorw a0, a1.not<<14, ->discard27
      xorw a0, a1.not<<14, ->discard26
      xorw a0, a1.not<<14, ->discard28
      xorw a0, a1.not<<14, ->discard29
      xorw a0, a1.not<<14, ->discard24
      xorw a0, a1.not<<14, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0xb17cccf0a4686f9, t: [0xfa9e70afd2ec2d0]}
    run: xorw t#1, a0.sw<<28, ->t; xorw t#1, a0.sw<<28, ->t
    expect: {t: [0xfffffffffd2ec2d0, 0x6d2ec2d0, 0xfa9e70afd2ec2d0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x4c1bbf380bb54388, 30, 31]}
    run: xorw t#2, u#2.sw<<23, ->a0
  - name: SrcR finds no u#2
    given: {t: [0x58fd1f978cef6b14, 25, 26, 27], u: [28]}
    run: xorw t#1, u#2<<21, ->a0
