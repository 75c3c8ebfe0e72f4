id: AVS-HL-DIVU-HIDDEN-STATE-001
summary: HL.DIVU among system registers and a reservation
instruction: HL.DIVU
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: -91, a4: 0x69f6e0eaff234483, s4: -91, s8: 0x5462}
run: hl.divu a4, s8, ->a2, s4
expect: {a2: 0x1417956c263ba, s4: 0xf4f}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa8e57a92fb8a7e89, GLOBAL_PTR: 0x94ca0ec70bcacb9d}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa7dd167f8fa30ac6, ETEMP_ACR0: 0x86547ba1224867fc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
