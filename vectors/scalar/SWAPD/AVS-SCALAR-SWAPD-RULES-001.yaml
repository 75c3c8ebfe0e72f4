id: AVS-SCALAR-SWAPD-RULES-001
summary: "SWAPD: high addresses, bystanders, threefold aliasing"
instruction: SWAPD
origin: avs fill, with the model's results
run: swapd.aqrl [a0], a1, ->a2
expect: {a2: 0x4528154233d1cedd, memory: {0x7b0: 5bf85b6da6a1db0d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x727667fa3d3a3106, memory_size: 131072, memory: {0x10000: 6d17260e76a5cc85}}
    run: swapd.aqf [a0], a1, ->a2
    expect: {a2: 0x85cca5760e26176d, memory: {0x10000: 06313a3dfa677672}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x51ec667a4f2d4377, memory_size: 262144, memory: {0x2fff8: 2328eaa7a468d58e}}
    run: swapd.aqrlf [a0], a1, ->a2
    expect: {a2: 0x8ed568a4a7ea2823, memory: {0x2fff8: 77432d4f7a66ec51}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7b0, a1: 0xddba1a66d5bf85b, a2: -91, memory: {0x7b0: ddced13342152845}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x45a615972466f417, GLOBAL_PTR: 0xe5a5f1a87b090840}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x10f484bf7f612ed4, ETEMP_ACR0: 0x54b2fa470c5d0252, EBARG_TPC_ACR0: 0}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x938, memory: {0x938: 68aa4a96125e2066}}
    run: swapd.aqrlf [x3], x3, ->x3
    expect: {x3: 0x66205e12964aaa68, memory: {0x938: 3809000000000000}}
