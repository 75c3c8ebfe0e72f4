id: AVS-SB-PCR-HIDDEN-STATE-001
summary: SB.PCR among system registers and a reservation
instruction: SB.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa4ba177d0a840a34], u: [28, 29, 30, 31], memory: {0x9cc: 7f}}
run: sb.pcr t#4, [0x233]
expect: {memory: {0x9cc: 34}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7c877ab127af7544, GLOBAL_PTR: 0x22f692fac088daa}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb615f571c4e0422c, ETEMP_ACR0: 0x25e98b465031a828, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
