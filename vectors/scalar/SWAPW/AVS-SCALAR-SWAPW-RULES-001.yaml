id: AVS-SCALAR-SWAPW-RULES-001
summary: "SWAPW: high addresses, bystanders, threefold aliasing"
instruction: SWAPW
origin: avs fill, with the model's results
run: swapw.rlf [a0], a1, ->a2
expect: {a2: 0x2458c3bc, memory: {0x90c: 9e90668d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  run: swapw.f [a0], a1, ->a2
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x6685b136fc5489e2, memory_size: 131072, memory: {0x10000: d85f05ae}}
    expect: {a2: 0xffffffffae055fd8, memory: {0x10000: e28954fc}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x30241ec374d55d84, memory_size: 262144, memory: {0x2fffc: 67a84660}}
    expect: {a2: 0x6046a867, memory: {0x2fffc: 845dd574}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x90c, a1: 0xca8577cd8d66909e, a2: -91, memory: {0x90c: bcc35824}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6631698eaa65f9ff, GLOBAL_PTR: 0xeca6a62091016d0d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb9800b477bcfed2d, ETEMP_ACR0: 0x433c38269b2ae1af, EBARG_TPC_ACR0: 0}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x498, memory: {0x498: 05406949}}
    run: swapw.aqrlf [x3], x3, ->x3
    expect: {x3: 0x49694005, memory: {0x498: 98040000}}
