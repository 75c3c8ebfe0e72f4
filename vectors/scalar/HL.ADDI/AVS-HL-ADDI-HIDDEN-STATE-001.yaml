id: AVS-HL-ADDI-HIDDEN-STATE-001
summary: HL.ADDI among system registers and a reservation
instruction: HL.ADDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x2: -91, u: [0xa2a02185b1d48e65]}
run: hl.addi u#1, 0x2da420, ->x2
expect: {x2: 0xa2a02185b2023285}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x82f90cf3b6bc5355, GLOBAL_PTR: 0x205467c786bfeafa}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa2223d8916f0da53, ETEMP_ACR0: 0x83a6db911dc56422, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
