id: AVS-HL-ORIW-HIDDEN-STATE-001
summary: HL.ORIW among system registers and a reservation
instruction: HL.ORIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: -91, s8: 0x14341fa1864f12e3}
run: hl.oriw s8, -0x3c7deb, ->s6
expect: {s6: 0xffffffffffcf92f7}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8d8f12b0801f371, GLOBAL_PTR: 0x762c96e01acf5a25}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9b5a760bc90bf016, ETEMP_ACR0: 0x82bc0bcd6e1fa384, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
