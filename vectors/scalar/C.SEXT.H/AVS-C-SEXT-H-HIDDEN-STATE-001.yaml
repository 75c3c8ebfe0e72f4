id: AVS-C-SEXT-H-HIDDEN-STATE-001
summary: C.SEXT.H among system registers and a reservation
instruction: C.SEXT.H
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: 0xff733d0569d7318f}
run: c.sext.h s3, ->t
expect: {t: [0x318f]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x69ad20498afe3e26, GLOBAL_PTR: 0xcc956c04fec5c12b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc6e287e114de7e4f, ETEMP_ACR0: 0x282a76c0d85424b7, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
