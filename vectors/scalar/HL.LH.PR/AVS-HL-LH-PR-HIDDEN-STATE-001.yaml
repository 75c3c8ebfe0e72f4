id: AVS-HL-LH-PR-HIDDEN-STATE-001
summary: HL.LH.PR among system registers and a reservation
instruction: HL.LH.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x85f], u: [28, 29, 30, 13], memory: {0x86c: 3bed}}
run: hl.lh.pr [t#4, u#4], ->u, t
expect: {t: [0x86c, 24, 25, 26], u: [0xffffffffffffed3b, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xac548e83bb19615c, GLOBAL_PTR: 0xfe00387b3e72e702}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x194621693cbbfd53, ETEMP_ACR0: 0xf93cc4c6ca023869, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
