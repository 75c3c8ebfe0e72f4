id: AVS-HL-SB-PCR-HIDDEN-STATE-001
summary: HL.SB.PCR among system registers and a reservation
instruction: HL.SB.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xeb314fb4919b40d8], u: [28, 29, 30, 31], memory: {0x848: fb}}
run: hl.sb.pcr t#4, [0x1d2]
expect: {memory: {0x848: d8}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x196a086834b04c3, GLOBAL_PTR: 0x70a4cccf51b881ce}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7ec57e37a14ddcaf, ETEMP_ACR0: 0xc9578acbddbf3a52, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
