id: AVS-GMOV-HIDDEN-STATE-001
summary: GMOV among system registers and a reservation
instruction: GMOV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 1
  tiles:
    T#1:
      dtype: U16
      rows: |
        20014 430 55943
        32752 44077 30532
run: BSTART.GMOV U16; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOR a0; BSTOP
expect:
  tiles:
    N#1:
      dtype: U16
      rows: |
        20014 430 55943
        32752 44077 30532
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2db1866750ded2f3, GLOBAL_PTR: 0x5a0924110f296cf2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb7bcfa533b900527, ETEMP_ACR0: 0x89b39f5f0f9417c0, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
