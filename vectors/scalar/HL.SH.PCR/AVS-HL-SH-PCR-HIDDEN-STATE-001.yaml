id: AVS-HL-SH-PCR-HIDDEN-STATE-001
summary: HL.SH.PCR among system registers and a reservation
instruction: HL.SH.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xc4ec26f8b8c295b0], u: [28, 29, 30, 31], memory: {0x5d0: 9503}}
run: hl.sh.pcr t#4, [0x134]
expect: {memory: {0x5d0: b095}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x869b5ac16cba65cd, GLOBAL_PTR: 0x53e642c877c6cf47}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x78a36cb8f070a1b1, ETEMP_ACR0: 0x288494e16c4eb49b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
