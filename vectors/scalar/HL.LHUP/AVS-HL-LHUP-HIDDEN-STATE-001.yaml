id: AVS-HL-LHUP-HIDDEN-STATE-001
summary: HL.LHUP among system registers and a reservation
instruction: HL.LHUP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x74a], u: [28, 29, 30, 8], memory: {0x752: b9863729}}
run: hl.lhup [t#4, u#4], ->u, t
expect: {t: [0x2937, 24, 25, 26], u: [0x86b9, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe4165fbad56d995e, GLOBAL_PTR: 0x1c82e0f1ce34647a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1d084ceee722e953, ETEMP_ACR0: 0x20538b299874763b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
