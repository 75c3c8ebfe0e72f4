id: AVS-SCALAR-C-SDI-RULES-001
summary: "C.SDI: bystanders"
instruction: C.SDI
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
given: {a0: 0x918, memory: {0x900: c1c3b57578af7cee}}
run: c.sdi t#1, [a0, -3]
expect: {memory: {0x900: 6b310616deb3ad20}}
cases:
- name: among other values
  given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [0x20adb3de1606316b, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
- name: among the pointers and a reservation
  given: {t: [0x20adb3de1606316b], reservation: 0xb80, system_registers: {THREAD_PTR: 0xd0c1fea2cd3a7f, GLOBAL_PTR: 0x88a2e045b7346257}}
- name: among the trap registers
  given: {t: [0x20adb3de1606316b], system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf755f8d372c18a25, ETEMP_ACR0: 0xc478396f3d084059, EBARG_TPC_ACR0: 0}}
