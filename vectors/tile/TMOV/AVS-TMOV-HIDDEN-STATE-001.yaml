id: AVS-TMOV-HIDDEN-STATE-001
summary: TMOV among system registers and a reservation
instruction: TMOV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        1694 54655 19806
        43052 9535 48635
run: |
  BSTART.TMOV U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect:
  tiles:
    N#1:
      dtype: U16
      rows: |
        1694 54655 19806
        43052 9535 48635
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1d84bfc2bf1e6d0b, GLOBAL_PTR: 0x68274638fe09611}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc46e4427164e8e03, ETEMP_ACR0: 0xc791faa38d42bf73, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
