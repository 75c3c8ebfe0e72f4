id: AVS-B-CATR-HIDDEN-STATE-001
summary: B.CATR among system registers and a reservation
instruction: B.CATR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR atomic, aq, far; lsrget 2, ->a0; BSTOP
expect: {a0: 0xb05}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf06da139ede852d1, GLOBAL_PTR: 0x305253f46c7579c7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1a12ecbea47c35eb, ETEMP_ACR0: 0x94df095518738950, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
