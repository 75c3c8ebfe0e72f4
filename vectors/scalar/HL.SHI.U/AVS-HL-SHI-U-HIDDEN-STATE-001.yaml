id: AVS-HL-SHI-U-HIDDEN-STATE-001
summary: HL.SHI.U among system registers and a reservation
instruction: HL.SHI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x3212a5e38e897340], u: [28, 29, 30, 0x716], memory: {0x714: 973a}}
run: hl.shi.u t#4, [u#4, -2]
expect: {memory: {0x714: 4073}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3759d9319dfe0803, GLOBAL_PTR: 0x9d74009ace18b993}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x88da6d7dcc199f08, ETEMP_ACR0: 0xaa727925261555a2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
