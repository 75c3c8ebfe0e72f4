id: AVS-SCALAR-SD-PCR-RULES-001
summary: "SD.PCR: high addresses, saved address, bystanders, threefold aliasing"
instruction: SD.PCR
origin: avs fill, with the model's results
given: {a0: 0x293bfbcd1d7b06f5}
run: sd.pcr a0, [0x1e8]
expect: {memory: {0x8a0: f5067b1dcdfb3b29}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, a0: 0xe008fa0528d5608a, memory_size: 131072, memory: {0x10000: d7d764260b29d54c}}
    run: sd.pcr a0, [0x100]
    expect: {memory: {0x10000: 8a60d52805fa08e0}}
  - name: down across 64 KiB
    given: {tpc: 0x303f8, a0: 0x5e7f0f88b2efc916, memory_size: 262144, memory: {0x2fff8: abaf7ddcc7de740c}}
    run: sd.pcr a0, [-0x100]
    expect: {memory: {0x2fff8: 16c9efb2880f7f5e}}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: 0xe10c3fbc62f4576a}
    run: sd.pcr a0, [0x3c0]
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {memory: {0x8a0: eb06df9cb8c533b7}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x30816134855f7798, GLOBAL_PTR: 0xf560beb7c28a66a4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc17aaddfad0de3f4, ETEMP_ACR0: 0x4cd33bf4593b8183, EBARG_TPC_ACR0: 0}}
