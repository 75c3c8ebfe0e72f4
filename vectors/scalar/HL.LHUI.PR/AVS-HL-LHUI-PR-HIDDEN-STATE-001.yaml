id: AVS-HL-LHUI-PR-HIDDEN-STATE-001
summary: HL.LHUI.PR among system registers and a reservation
instruction: HL.LHUI.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x89a], u: [28, 29, 30, 31], memory: {0x8a0: 398a}}
run: hl.lhui.pr [t#4, 3], ->u, t
expect: {t: [0x8a0, 24, 25, 26], u: [0x8a39, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb8fae147b8da7891, GLOBAL_PTR: 0x6af902479547cdfb}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x86fc539760ee4a74, ETEMP_ACR0: 0x500eccf6c3b73156, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
