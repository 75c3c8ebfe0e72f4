id: AVS-SCALAR-HL-SD-PCR-RULES-001
summary: "HL.SD.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: HL.SD.PCR
origin: avs fill, with the model's results
given: {a0: 0x3c65cdc61d43cdf7}
run: hl.sd.pcr a0, [0x1ca]
expect: {memory: {0x828: f7cd431dc6cd653c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0xb6e4305f3d9a6ffd, memory_size: 131072, memory: {0x10000: c5d9e8e674600a2b}}
    run: hl.sd.pcr a0, [0x100]
    expect: {memory: {0x10000: fd6f9a3d5f30e4b6}}
  - name: down across 64 KiB
    given: {tpc: 0x303f8, a0: 0x5e9a5ff3b8b07d9b, memory_size: 262144, memory: {0x2fff8: 2b2cb6fd64d70044}}
    run: hl.sd.pcr a0, [-0x100]
    expect: {memory: {0x2fff8: 9b7db0b8f35f9a5e}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0xed049027683d8e43}
    run: hl.sd.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x828: 6f18f277894fa3b7}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2e1b93253f8a50ab, GLOBAL_PTR: 0x171a3f92ca71cd2c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x33ecf408ce6a6ad0, ETEMP_ACR0: 0x4da3453b3e2bd9ef, EBARG_TPC_ACR0: 0}}
