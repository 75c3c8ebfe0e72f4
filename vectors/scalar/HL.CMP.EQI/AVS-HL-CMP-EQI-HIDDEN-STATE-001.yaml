id: AVS-HL-CMP-EQI-HIDDEN-STATE-001
summary: HL.CMP.EQI among system registers and a reservation
instruction: HL.CMP.EQI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.eqi a0, 0, ->a1
expect: {a1: 1}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6f0783d6b11b264d, GLOBAL_PTR: 0x70ca9b0c99f2388f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc986e9bfd49c08e2, ETEMP_ACR0: 0x299adb6dbe60914d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
