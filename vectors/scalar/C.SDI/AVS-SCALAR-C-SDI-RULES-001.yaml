id: AVS-SCALAR-C-SDI-RULES-001
summary: "C.SDI: high addresses, bystanders, own queue, threefold aliasing"
instruction: C.SDI
origin: avs fill, with the model's results
given: {t: [0x20adb3de1606316b]}
run: c.sdi t#1, [a0, -3]
expect: {memory: {0x900: 6b310616deb3ad20}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, t: [0xbda8cb0f48a465ae], memory_size: 131072, memory: {0x10000: a3f3cf523c823672}}
    run: c.sdi t#1, [a0, 1]
    expect: {memory: {0x10000: ae65a4480fcba8bd}}
  - name: down across 64 KiB
    given: {a0: 0x30000, t: [0xc2b7c78820004dc5], memory_size: 262144, memory: {0x2fff8: 89808442b5a98bb7}}
    run: c.sdi t#1, [a0, -1]
    expect: {memory: {0x2fff8: c54d002088c7b7c2}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x918, memory: {0x900: c1c3b57578af7cee}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0x20adb3de1606316b, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd0c1fea2cd3a7f, GLOBAL_PTR: 0x88a2e045b7346257}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf755f8d372c18a25, ETEMP_ACR0: 0xc478396f3d084059, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9f0], memory: {0x9e8: a1ef8c1896077d77}}
    run: c.sdi t#1, [t#1, -1]
    expect: {memory: {0x9e8: f009000000000000}}
  - name: all from t#4
    given: {t: [0x8cebe5ddb2e71157, 25, 26, 0x630], memory: {0x6a8: 2fca62e5af995d7c}}
    run: c.sdi t#1, [t#4, 15]
    expect: {memory: {0x6a8: 5711e7b2dde5eb8c}}
  - name: all from u#1
    given: {t: [0x5904b5df1d91f776], u: [0x780], memory: {0x7f8: 078a1c80664ca539}}
    run: c.sdi t#1, [u#1, 15]
    expect: {memory: {0x7f8: 76f7911ddfb50459}}
  - name: all from u#4
    given: {t: [0xdaefc2dfa4032f5e], u: [28, 29, 30, 0xa68], memory: {0xa10: 475ac17e2a921a44}}
    run: c.sdi t#1, [u#4, -11]
    expect: {memory: {0xa10: 5e2f03a4dfc2efda}}
