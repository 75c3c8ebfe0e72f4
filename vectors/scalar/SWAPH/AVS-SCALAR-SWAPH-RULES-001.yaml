id: AVS-SCALAR-SWAPH-RULES-001
summary: "SWAPH: high addresses, bystanders, threefold aliasing"
instruction: SWAPH
origin: avs fill, with the model's results
run: swaph [a0], a1, ->a2
expect: {a2: 0x7f75, memory: {0x9d2: 22ef}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x804539a7b09ebfec, memory_size: 131072, memory: {0x10000: 0b8e}}
    run: swaph.rlf [a0], a1, ->a2
    expect: {a2: 0x8e0b, memory: {0x10000: ecbf}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffe, a1: 0x803c34afe5337102, memory_size: 262144, memory: {0x2fffe: 0ec5}}
    run: swaph.f [a0], a1, ->a2
    expect: {a2: 0xc50e, memory: {0x2fffe: 0271}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x9d2, a1: 0xc38e95757eebef22, a2: -91, memory: {0x9d2: 757f}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdc0dce5eee165f3b, GLOBAL_PTR: 0xce4f15e59903a067}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x276b6092625e31e4, ETEMP_ACR0: 0xaada41d7936dd7d3, EBARG_TPC_ACR0: 0}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xa1e, memory: {0xa1e: 8ea4}}
    run: swaph.rlf [x3], x3, ->x3
    expect: {x3: 0xa48e, memory: {0xa1e: 1e0a}}
