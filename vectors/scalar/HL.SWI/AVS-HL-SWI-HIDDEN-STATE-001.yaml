id: AVS-HL-SWI-HIDDEN-STATE-001
summary: HL.SWI among system registers and a reservation
instruction: HL.SWI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa5374e6104ccab17], u: [28, 29, 30, 0x4cc], memory: {0x4d8: 6fef3f1f}}
run: hl.swi t#4, [u#4, 3]
expect: {memory: {0x4d8: 17abcc04}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa30d6b989b5cb42a, GLOBAL_PTR: 0xd0c62af4ff173ff7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6855c774ce31216f, ETEMP_ACR0: 0x843d3c2df6a2c87d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
