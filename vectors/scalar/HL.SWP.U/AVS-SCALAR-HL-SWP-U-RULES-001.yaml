id: AVS-SCALAR-HL-SWP-U-RULES-001
summary: "HL.SWP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWP.U
origin: avs fill, with the model's results
run: hl.swp.u a0, a1, [a2, a3]
expect: {memory: {0x66c: cc3b4c34cc84d426}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xc10e405295eb5271, a1: 0x12a622db2b38f36, a2: 0xfffc, a3: 4, memory_size: 131072, memory: {0x10000: a3b9646aad84cc20}}
    expect: {memory: {0x10000: 7152eb95368fb3b2}}
  - name: down across 64 KiB
    given: {a0: 0x48ac88f3266067a, a1: 0x8fc88a7720919fab, a2: 0x30000, a3: -4, memory_size: 262144, memory: {0x2fffc: d56fbf5d7902c579}}
    expect: {memory: {0x2fffc: 7a066632ab9f9120}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc4e6dd47344c3bcc, a1: 0x3201d8e026d484cc, a2: 0x66e, a3: -2, memory: {0x66c: 3b7d2825ef449fee}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x635848a7174c07a, GLOBAL_PTR: 0x4eb5e98cdb0540f8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xafe93273848e9c7a, ETEMP_ACR0: 0xa387778d1bd55cf8, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x450], memory: {0x8a0: f7c65ffacd1fe095}}
    run: hl.swp.u t#1, t#1, [t#1, t#1]
    expect: {memory: {0x8a0: 5004000050040000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4e8], memory: {0x9d0: 3177e3be734fd0e8}}
    run: hl.swp.u t#4, t#4, [t#4, t#4]
    expect: {memory: {0x9d0: e8040000e8040000}}
  - name: all from u#1
    given: {u: [0x478], memory: {0x8f0: 7bb7fd0d8163d1ce}}
    run: hl.swp.u u#1, u#1, [u#1, u#1]
    expect: {memory: {0x8f0: 7804000078040000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x328], memory: {0x650: 676f609cdda38c26}}
    run: hl.swp.u u#4, u#4, [u#4, u#4]
    expect: {memory: {0x650: 2803000028030000}}
