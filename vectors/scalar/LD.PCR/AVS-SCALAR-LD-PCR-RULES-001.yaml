id: AVS-SCALAR-LD-PCR-RULES-001
summary: "LD.PCR: high addresses, saved address, bystanders, own queue, threefold aliasing"
instruction: LD.PCR
origin: avs fill, with the model's results
run: ld.pcr [222], ->a0
expect: {a0: 0x57342b46d1825a2d}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a0: -91}
  cases:
  - name: up across 64 KiB
    given: {tpc: 0xfc00, memory_size: 131072, memory: {0x10000: 0f29465fee447c7a}}
    run: ld.pcr [0x100], ->a0
    expect: {a0: 0x7a7c44ee5f46290f}
  - name: down across 64 KiB
    given: {tpc: 0x303f8, memory_size: 262144, memory: {0x2fff8: f1195c81992fb2d9}}
    run: ld.pcr [-0x100], ->a0
    expect: {a0: 0xd9b22f99815c19f1}
- rule: A fault saves the address of the access itself
  tags: [memory-bound]
  cases:
  - name: past the end
    breaks: access-in-memory
    given: {a0: -91}
    run: ld.pcr [0x3c0], ->a0
    expect: {fault: DataPage, address: 0x1000, system_registers: {EBARG_TPC_ACR0: 0x100}}
- rule: What the instruction does not name stays as it is
  given: {a0: -91, memory: {0x478: 2d5a82d1462b3457}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcdb28a7027624d4a, GLOBAL_PTR: 0xa758dbbcdfb1c423}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9c5a434c5e5ac52c, ETEMP_ACR0: 0xf9987455a51c44cc, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {memory: {0xab8: fb13208993bc5d5a}}
    run: ld.pcr [0x26e], ->t
    expect: {t: [0x5a5dbc93892013fb]}
  - name: all from u#1
    given: {memory: {0x708: 232eb2cba029da3c}}
    run: ld.pcr [0x182], ->u
    expect: {u: [0x3cda29a0cbb22e23]}
