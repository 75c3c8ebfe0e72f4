id: AVS-HL-SD-UPO-HIDDEN-STATE-001
summary: HL.SD.UPO among system registers and a reservation
instruction: HL.SD.UPO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 4, 0x953f89ad8833c254], u: [28, 29, 30, 0x648], memory: {0x648: 6dcae04c62b6cc47}}
run: hl.sd.upo t#4, [u#4, t#3], ->u
expect: {u: [0x64c, 28, 29, 30], memory: {0x648: 54c23388ad893f95}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x478e7a6c5029c1d3, GLOBAL_PTR: 0xa73f6b318d2019d9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x883fb08579f461ba, ETEMP_ACR0: 0xee77695fcc1d8516, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
