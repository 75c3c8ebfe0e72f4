id: AVS-SCALAR-HL-LD-PCR-RULES-001
summary: "HL.LD.PCR: high addresses, saved address, bystanders, own queue, threefold aliasing"
instruction: HL.LD.PCR
origin: avs fill, with the model's results
run: hl.ld.pcr [0x186], ->a0
expect: {a0: 0xdf39eb7a2188513b}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a0: -91}
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, memory_size: 131072, memory: {0x10000: 5fc4da6991ac54c1}}
    run: hl.ld.pcr [0x100], ->a0
    expect: {a0: 0xc154ac9169dac45f}
  - name: down across 64 KiB
    given: {tpc: 0x303f8, memory_size: 262144, memory: {0x2fff8: 79c67d248694b06a}}
    run: hl.ld.pcr [-0x100], ->a0
    expect: {a0: 0x6ab09486247dc679}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: -91}
    run: hl.ld.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {a0: -91, memory: {0x718: 3b5188217aeb39df}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x190696f70a79613f, GLOBAL_PTR: 0xc20bf04b73b9432f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd90be38e803a3cd8, ETEMP_ACR0: 0xa83e8ea61bb34710, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {memory: {0x5d8: f7d8e11b463a20f8}}
    run: hl.ld.pcr [0x136], ->t
    expect: {t: [0xf8203a461be1d8f7]}
  - name: all from u#1
    given: {memory: {0x8b8: d5b215bd863b1491}}
    run: hl.ld.pcr [0x1ee], ->u
    expect: {u: [0x91143b86bd15b2d5]}
