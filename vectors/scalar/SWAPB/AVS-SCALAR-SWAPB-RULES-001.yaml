id: AVS-SCALAR-SWAPB-RULES-001
summary: "SWAPB: high addresses, bystanders, threefold aliasing"
instruction: SWAPB
origin: avs fill, with the model's results
run: swapb.aqrlf [a0], a1, ->a2
expect: {a2: 0x84, memory: {0x90b: e3}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  run: swapb.aqrl [a0], a1, ->a2
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xfab2716ea5f38d8a, memory_size: 131072, memory: {0x10000: d7}}
    expect: {a2: 0xd7, memory: {0x10000: 8a}}
  - name: at the end of 64 KiB
    given: {a0: 0x2ffff, a1: 0x9210d3e6b5a4b707, memory_size: 262144, memory: {0x2ffff: 83}}
    expect: {a2: 0x83, memory: {0x2ffff: 07}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x90b, a1: 0xecf862ba10c5f3e3, a2: -91, memory: {0x90b: 84}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x63991ba805fd1fe1, GLOBAL_PTR: 0x374602d37a7ed868}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6239677746a5df33, ETEMP_ACR0: 0x80d53c967e7d4a1f, EBARG_TPC_ACR0: 0}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x73f, memory: {0x73f: 2c}}
    run: swapb.aq [x3], x3, ->x3
    expect: {x3: 44, memory: {0x73f: 3f}}
