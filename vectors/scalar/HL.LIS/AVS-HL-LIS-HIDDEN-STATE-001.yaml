id: AVS-HL-LIS-HIDDEN-STATE-001
summary: HL.LIS among system registers and a reservation
instruction: HL.LIS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a7: -91}
run: hl.lis -0xab52a57, ->a7
expect: {a7: 0xfffffffff54ad5a9}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbb4c0d0ab6e94251, GLOBAL_PTR: 0x36ee5fefd383b0d1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1f350464b9801f86, ETEMP_ACR0: 0xb91f6aa5186cf08f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
