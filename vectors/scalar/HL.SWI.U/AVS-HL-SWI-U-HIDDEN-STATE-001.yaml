id: AVS-HL-SWI-U-HIDDEN-STATE-001
summary: HL.SWI.U among system registers and a reservation
instruction: HL.SWI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9dc47ec1d27ee98f], u: [28, 29, 30, 0x888], memory: {0x890: 35978111}}
run: hl.swi.u t#4, [u#4, 8]
expect: {memory: {0x890: 8fe97ed2}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3e7cb26b2d33365a, GLOBAL_PTR: 0xc942856f3b103481}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb97301ccf273f215, ETEMP_ACR0: 0x11595b4ea220f986, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
