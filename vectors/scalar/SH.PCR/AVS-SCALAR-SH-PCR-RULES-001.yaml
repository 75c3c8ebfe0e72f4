id: AVS-SCALAR-SH-PCR-RULES-001
summary: "SH.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: SH.PCR
origin: avs fill, with the model's results
given: {a0: 0x81e77fad61de19}
run: sh.pcr a0, [0x13c]
expect: {memory: {0x5f0: 19de}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0xdb7a5488364afd30, memory_size: 131072, memory: {0x10000: ddd2}}
    run: sh.pcr a0, [0x100]
    expect: {memory: {0x10000: 30fd}}
  - name: down across 64 KiB
    given: {tpc: 0x303fc, a0: 0x5b65498a4dda4e32, memory_size: 262144, memory: {0x2fffc: a1aa}}
    run: sh.pcr a0, [-0x100]
    expect: {memory: {0x2fffc: 324e}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0x4b1c643aed3bd294}
    run: sh.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x5f0: f1ee}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa1386608036a19f9, GLOBAL_PTR: 0x9c16701b3401189a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x94a3371261e71c10, ETEMP_ACR0: 0xd47891451ddcd3bc, EBARG_TPC_ACR0: 0}}
